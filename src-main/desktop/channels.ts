export const CALL_CHANNEL = 'cperia:call';
export const NOTICE_CHANNEL = 'cperia:notice';
export const DROP_CHANNEL = 'cperia:drop';

export const CALL_CHANNEL = 'cperia:call';
export const NOTICE_CHANNEL = 'cperia:notice';
export const DROP_CHANNEL = 'cperia:drop';
/** Answered once main can serve calls. */
export const READY_CHANNEL = 'cperia:ready';

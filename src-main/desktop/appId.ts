/** How Windows and macOS know the installed app. */
export const APP_ID = 'org.cperia.game';

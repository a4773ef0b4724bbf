export const MINUTES_A_DAY = 24 * 60;

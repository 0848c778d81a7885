// Metres, kilograms and seconds.
export const LINKS = 13;
export const LINK_LENGTH = 0.5;
export const LINK_RADIUS = 0.1;
export const ROPE_LENGTH = LINKS * LINK_LENGTH;
/** The index of the seventh link, which has six on each side. */
export const MID_LINK = (LINKS - 1) / 2;

export const BALL = { radius: 0.5, mass: 1 };
export const GRAVITY = 20;

// Each kind of decision has its own block of weights. A block starts with the hidden layer's biases
// and the output's weights. A row for each feature follows.

export const BLOCK_ROWS = 1024;
export const BIAS_ROW = 0;
export const OUTPUT_ROW = 1;
export const FIRST_FEATURE_ROW = 2;

/** The decisions before the first trick. */
export const DRAFT = 0;
export const WANT_TASK = 1;
export const GIVE_TASK = 2;
export const OFFER_TASK = 3;
export const ACCEPT_TASK = 4;
export const WANT_ROLE = 5;
export const GIVE_ROLE = 6;
export const PASS = 7;

/** The decisions during the tricks. Add one of these to a family of missions to get a block. */
export const LEAD = 0;
export const FOLLOW = 1;
export const DISCARD = 2;
export const SHOW = 3;

/** Missions with tasks, those about the cards that win tricks, and those about who wins them. */
export const TASKS = 8;
export const WINNING_CARDS = 12;
export const WINNING_SEATS = 16;

export const WEIGHT_ROWS = 20 * BLOCK_ROWS;

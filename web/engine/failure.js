/** Why a host could not do what it was asked, in words for the user. The command goes on and reports it. */
export class Failure extends Error {}

/** Ends the run: nothing more can be done or printed. Without a message, it ends in silence. */
export class Halt extends Error {}

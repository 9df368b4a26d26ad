export const READABLE = "Make the module easier to read.";
export const NEATEN = "Could you neaten this up?";
export const CI_IS_RED = "CI is failing, have a look.";
export const MAIN_IS_RED = "Something is wrong on main. Get it passing.";

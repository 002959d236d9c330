/** The first example of TopCoder's FurnitureRobbery (SRM 353), which a first visit shows. */
export const FIRST_EXAMPLE = ['......', '.BBB.X', '.B.B.X', 'DDCC.Y', '..AAAY'].join('\n');

function fixDice() {
  let state = 20_260_301;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** For a page's `addInitScript`: fresh courses and discovery rolls are then the same on every run. */
export const FIXED_DICE_SCRIPT = `(${fixDice})()`;

/** The same, as arguments for Node. */
export const FIXED_DICE = ['--import', `data:text/javascript,${encodeURIComponent(FIXED_DICE_SCRIPT)}`];

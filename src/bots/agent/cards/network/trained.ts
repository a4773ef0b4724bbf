import { MENU_ROWS, Menu, type Policy } from './menu.ts';
import { Network } from './network.ts';
import { unpacked } from './packing.ts';
import { WEIGHTS } from './weights.ts';

let onlyMenu: Menu | undefined;

/** Always picks the option with the highest rating. It loads the network when first used. */
export const bestRated: Policy = {
  emptyMenu: () => (onlyMenu ??= trainedMenu()),
  pick: (menu) => menu.best(),
};

function trainedMenu(): Menu {
  const network = new Network(MENU_ROWS);
  network.floats.set(unpacked(WEIGHTS));
  return new Menu(network);
}

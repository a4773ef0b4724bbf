import { TaskFit } from '../assigning/task-fit.ts';
import { Menu, type Policy } from './menu.ts';
import { ConditionNetwork } from './network.ts';
import { unpacked } from './packing.ts';
import { FIT, NETWORK } from './weights.ts';

export const network = new ConditionNetwork(unpacked(NETWORK));
export const taskFit = new TaskFit(unpacked(FIT));

const onlyMenu = new Menu();

/** Always picks the option with the highest rating. */
export const bestRated: Policy = {
  emptyMenu: () => onlyMenu.clear(),

  pick(menu) {
    network.rate(menu);

    let best = 0;
    for (let option = 1; option < menu.count; option++) {
      if (menu.ratings[option]! > menu.ratings[best]!) best = option;
    }
    return best;
  },
};

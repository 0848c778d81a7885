import {
  clearContacts,
  uprightDetectors,
  type Contacts,
  type DetectorLayout,
} from './detectors.ts';
import { spendFooting, type Footing } from './footing.ts';
import { holdForce, takeOff, type Rise, type TakeOff } from './jump.ts';
import { steer, type Steer } from './momentum.ts';

/** The decisions a snowball makes. A figure swaps one of them to show what goes wrong without it. */
export interface Rules {
  placeDetectors: (reach: number, angle: number) => DetectorLayout;
  clearContacts: (contacts: Contacts, asleep: boolean) => void;
  spendFooting: (footing: Footing) => void;
  steer: Steer;
  takeOff: TakeOff;
  rise: Rise;
}

export const RULES: Rules = {
  placeDetectors: uprightDetectors,
  clearContacts,
  spendFooting,
  steer,
  takeOff,
  rise: holdForce,
};

import type { Verdict } from '../../audit/verify-export.ts';
import type { Explanation } from '../../web/verify/messages.ts';

/** Why a check could not be made, where the export itself is not the reason. */
export type Obstacle = 'TOO_LARGE' | 'NO_KEYS' | 'RECEIPTS' | 'OTHER_GAME';

const REMEDIES: Record<Obstacle, string> = {
  TOO_LARGE: 'Use the crew verify command, which has no such limit.',
  NO_KEYS: "Try again later. If that does not help, tell the service's operator.",
  RECEIPTS:
    'Check without the receipts that you added, or download them again from Account on the device that played.',
  OTHER_GAME: "Tell your crew, and ask the service's operator why.",
};

const NOTHING = { proved: [], unproved: [], strangeKeys: [] };

const NO_JUDGEMENT = 'Nothing was proved, and nothing was found wrong with the game.';

export function explainObstacle(obstacle: Obstacle, cause: string): Explanation {
  return unchecked(cause, REMEDIES[obstacle]);
}

export function explainUnreadable({
  cause,
}: Extract<Verdict, { status: 'UNREADABLE' }>): Explanation {
  if (cause.includes('later release')) {
    return unchecked(
      'This export comes from a newer version of the service than this page knows.',
      'Reload this page, or check the export at the service where the game was played.',
    );
  }
  if (cause.includes('whole contest')) {
    return unchecked(
      'This is the export of a whole contest, and this page checks one game at a time.',
      "Check it with the crew verify command, or check your own crew's export here.",
    );
  }
  return unchecked(
    'This file is not the export of a game.',
    'At the table, open a finished attempt and choose “Download the export”. Then check that file.',
  );
}

export function explainAltered(
  { cause }: Extract<Verdict, { status: 'ALTERED' }>,
  isFromService: boolean,
): Explanation {
  const keep = 'Keep the export and any receipts, because they are your evidence.';
  const tell = "Show them to the crew, and ask the service's operator to explain.";
  const failed = { ...NOTHING, tone: 'bad' } as const;
  const unreliable = 'Do not rely on anything in it. The full report says where the check failed.';

  if (cause.includes('receipt')) {
    return {
      ...failed,
      headline: 'This record contradicts a receipt',
      summary: [
        'A receipt shows what the service recorded during play, and this record says something else. The game was rewritten, or the service lost part of it and went back to a backup.',
        unreliable,
      ],
      next: [keep, tell],
    };
  }
  return {
    ...failed,
    headline: 'This record has been changed or damaged',
    summary: [
      cause.includes('cut short')
        ? 'Part of it is missing or garbled, as happens when a download is interrupted.'
        : 'Something in it does not fit a signature, or could not have happened under the rules.',
      unreliable,
    ],
    next: isFromService
      ? [keep, tell]
      : [
          'Get the export again from the service, and check it without editing it.',
          "If that one fails too, keep it, show it to the crew, and ask the service's operator to explain.",
        ],
  };
}

/** `isExportTrusted` means that only a receipt has an unknown signer. */
export function explainUnknownSigner(
  isExportTrusted: boolean,
  isFromService: boolean,
): Explanation {
  const what = isExportTrusted ? 'a receipt' : 'this record';
  const elsewhere = isExportTrusted
    ? 'If you added receipts, check without them, and ask their owner where they came from.'
    : "If the game was played at another address, use that service's own page to check it.";

  return {
    ...NOTHING,
    tone: 'unsure',
    headline: `This service does not vouch for ${what}`,
    summary: [
      `The key that signed ${what} is not one that this service publishes. Anyone can make a key and sign an invented game with it, so nothing was proved.`,
    ],
    next: [
      ...(isFromService && !isExportTrusted ? [] : [elsewhere]),
      "If it did come from this service, keep it, and ask the service's operator about the key.",
    ],
  };
}

function unchecked(cause: string, remedy: string): Explanation {
  return {
    ...NOTHING,
    tone: 'unsure',
    headline: 'This could not be checked',
    summary: [cause, NO_JUDGEMENT],
    next: [remedy],
  };
}

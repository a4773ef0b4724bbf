import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CreatedWebhook } from '../../client/index.ts';
import type { Changing } from '../hooks/use-held.ts';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useSession } from '../session.ts';

interface Guide {
  readonly name: string;
  readonly steps: readonly string[];
  /** The label of the field for the id with which the chat pings a player. */
  readonly mention?: string;
}

const SHARE =
  'Paste it below. Give your crewmates the same address, so that nothing is posted twice.';

const GUIDES: readonly Guide[] = [
  {
    name: 'Discord',
    steps: [
      'On a computer, open the settings of your crew’s channel, and then Integrations.',
      'Under Webhooks, choose New Webhook, and then Copy Webhook URL.',
      SHARE,
      'To be pinged, turn on Developer Mode in Discord’s settings, and choose Copy User ID on your profile.',
    ],
    mention: 'Your user ID (optional)',
  },
  {
    name: 'Slack',
    steps: [
      'Create an app for your workspace at api.slack.com/apps, and turn on its Incoming Webhooks.',
      'Add a new webhook for your crew’s channel, and copy its URL.',
      SHARE,
      'To be pinged, choose Copy member ID in the menu of your Slack profile.',
    ],
    mention: 'Your member ID (optional)',
  },
  {
    name: 'My own program',
    steps: [
      'Have your program take POST requests at a public HTTPS address.',
      'Paste that address below. You get a secret with which it can check each request.',
    ],
  },
];

export function ChatSteps({ changing }: { changing: Changing }): JSX.Element {
  const { client } = useSession();
  const [guide, setGuide] = useState<Guide | null>(null);
  const [added, setAdded] = useState<CreatedWebhook | null>(null);

  async function add(values: FormValues): Promise<void> {
    const input = { url: values.text('url'), mention: values.text('mention') || undefined };
    setAdded(await changing(client.createWebhook(input)));
    setGuide(null);
  }

  return (
    <>
      <div role="status">
        {added && <p>Added. Choose Test to see that it works.</p>}
        {added?.webhook.format === 'STANDARD' && (
          <p>
            Notices are signed with this secret: <span class="code">{added.secret}</span>
          </p>
        )}
      </div>
      <p class="buttons">
        {GUIDES.map((each) => (
          <button
            key={each.name}
            onClick={() => {
              setGuide(each);
            }}
          >
            {each.name}
          </button>
        ))}
      </p>
      {guide && (
        <Sheet
          title={guide.name}
          onClose={() => {
            setGuide(null);
          }}
        >
          <ol class="steps">
            {guide.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <Form action="Add the webhook" send={add}>
            <TextField label="Webhook address" name="url" kind="code" isRequired />
            {guide.mention && <TextField label={guide.mention} name="mention" kind="code" />}
          </Form>
        </Sheet>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { Sheet } from '../parts/sheet.tsx';
import type { Question } from '../session.ts';

export interface OpenQuestion extends Question {
  readonly answer: (agrees: boolean) => void;
}

interface QuestionProps {
  readonly question: OpenQuestion;
  readonly onClose: () => void;
}

export function QuestionSheet({ question, onClose }: QuestionProps): JSX.Element {
  const answering = (agrees: boolean) => (): void => {
    onClose();
    question.answer(agrees);
  };

  return (
    <Sheet title={question.title} onClose={answering(false)} role="alertdialog">
      <p>{question.text}</p>
      <p class="buttons">
        <button onClick={answering(false)}>Cancel</button>
        <button class="danger" onClick={answering(true)}>
          {question.action}
        </button>
      </p>
    </Sheet>
  );
}

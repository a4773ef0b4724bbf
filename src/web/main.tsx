import { render } from 'preact';
import { App } from './app.tsx';
import { watchForInstallPrompt } from './notices/install.tsx';
import { ignoreSecondTaps } from './shell/second-taps.ts';
import './styles/index.css';

ignoreSecondTaps();
watchForInstallPrompt();
render(<App />, document.getElementById('app') as HTMLElement);

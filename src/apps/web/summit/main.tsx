import '../../../shell/web/theme.css';
import { render } from 'preact';
import { PupilApp } from '../../../games/summit/web/pupil/app.tsx';

render(<PupilApp />, document.getElementById('page') ?? document.body);

import '../../../shell/web/theme.css';
import { render } from 'preact';
import { PupilApp } from '../../../classroom/web/pupil/app.tsx';

render(<PupilApp />, document.getElementById('page') ?? document.body);

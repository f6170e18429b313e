import { PupilApp } from '../../../classroom/web/pupil/app.tsx';
import { SUMMIT_PHONE } from '../../../games/summit/web/pupil/screens.tsx';
import '../../../shell/web/theme.css';
import { render } from 'preact';

render(<PupilApp screens={SUMMIT_PHONE} />, document.getElementById('page') ?? document.body);

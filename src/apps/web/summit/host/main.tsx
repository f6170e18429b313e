import { HostApp } from '../../../../classroom/web/host/app.tsx';
import { SUMMIT_BOARD } from '../../../../games/summit/web/host/screens.tsx';
import '../../../../shell/web/theme.css';
import { render } from 'preact';

render(<HostApp screens={SUMMIT_BOARD} />, document.getElementById('page') ?? document.body);

import { at, cyclic } from '../../core/lists.ts';
import { BOLD, CYAN, PLAIN, YELLOW } from '../../platform/terminal/grid.ts';
import type { Display } from '../../platform/terminal/painter.ts';
import type { Terminal } from '../../platform/terminal/terminal.ts';
import type { Profile } from '../../progress/profile.ts';
import { chosen, ON_BY_DEFAULT, type Setting, withSetting } from '../../progress/settings.ts';
import type { Host } from '../host.ts';
import { drawLines, isConfirm, menuScene, stepped, wrapLines } from './widgets.ts';

const COLOUR: Setting<boolean> = {
  key: 'terminal.colour',
  label: 'Colour',
  help: 'Nothing is told by colour alone. NO_COLOR also turns it off.',
  choices: ON_BY_DEFAULT,
};

const UNICODE: Setting<boolean> = {
  key: 'terminal.unicode',
  label: 'Characters',
  help: 'Choose ASCII if the borders look broken.',
  choices: [
    { value: true, label: 'Unicode' },
    { value: false, label: 'ASCII' },
  ],
};

export const DISPLAY_SETTINGS: readonly Setting[] = [COLOUR, UNICODE];

export function displayOf(profile: Profile): Display {
  return {
    colour: chosen(profile, COLOUR).value && !process.env.NO_COLOR,
    unicode: chosen(profile, UNICODE).value,
  };
}

export function settingsScene(terminal: Terminal, host: Host, settings: readonly Setting[]) {
  let selected = 0;

  function turn(setting: Setting, by: number): void {
    const { value } = cyclic(setting.choices, setting.choices.indexOf(chosen(host.profile, setting)) + by);
    void host.change((profile) => withSetting(profile, setting.key, value));
    if (DISPLAY_SETTINGS.includes(setting)) terminal.repaint(displayOf(host.profile));
  }

  return menuScene('Settings', {
    draw(grid, box) {
      settings.forEach((setting, index) => {
        const row = box.top + 2 + index * 2;
        const isSelected = index === selected;
        const style = isSelected ? YELLOW | BOLD : PLAIN;
        grid.text(box.left + 2, row, `${isSelected ? '▸' : ' '} ${setting.label}`, style);
        const { label } = chosen(host.profile, setting);
        grid.text(box.left + 20, row, isSelected ? `← ${label} →` : `  ${label}`, CYAN);
      });
      const notes = wrapLines([{ text: at(settings, selected).help }], box.width - 8);
      drawLines(grid, box.left + 4, box.top + 3 + settings.length * 2, notes);
      return [
        ['↑↓', 'Choose'],
        ['←→', 'Change'],
      ];
    },
    key(key) {
      selected = stepped(selected, key, settings.length);
      if (key.name === 'left') turn(at(settings, selected), -1);
      if (key.name === 'right' || isConfirm(key)) turn(at(settings, selected), 1);
    },
  });
}

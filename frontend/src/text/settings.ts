const dots = { label: 'Move dots', hint: 'Show where the selected piece can go' };

export const settingsText = {
  look: 'Look and sound',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  boardColors: 'Board colours',
  palettes: { slate: 'Slate', walnut: 'Walnut', sea: 'Sea', heather: 'Heather', stone: 'Stone' },
  computer: 'Against the computer',
  together: 'Two players',
  whiteName: "White's name",
  blackName: "Black's name",
  data: 'Your data',
  dataFolder: 'Games and settings stay on this computer, in',
  version: (version: string) => `Tabiya ${version}`,
  erase: 'Erase my data',
  eraseQuestion: {
    title: 'Erase all your data?',
    body: 'Your games, record, reviews, drills and settings will be deleted from this computer. This cannot be undone.',
    action: 'Erase everything',
    danger: true,
  },
  erased: 'Your data has been erased',
  switches: {
    coordinates: { label: 'Coordinates', hint: 'Letters and numbers along the edges' },
    sounds: { label: 'Sounds', hint: 'For a move, a capture, a check and the end' },
    dotsComputer: dots,
    premoves: { label: 'Premoves', hint: 'Enter your next move while the computer thinks' },
    dotsTogether: dots,
    drawOffers: { label: 'Draws by agreement', hint: 'Adds a Draw button to the tools' },
    backgroundReview: {
      label: 'Review games in the background',
      hint: 'Turns your mistakes into practice while the app is idle',
    },
  },
};

export const common = {
  appName: 'Tabiya',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Dismiss',
  navigation: 'Screens',
  fault: (detail: string) => `Something went wrong: ${detail}`,
  screenFailed: 'This screen could not be shown',
  tryAgain: 'Try again',
};

export const screenNames = { title: 'Home', play: 'Play', help: 'Help', settings: 'Settings' };

/** "1 game", "1,200 games". */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n.toLocaleString('en')} ${n === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

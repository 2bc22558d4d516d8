/** Makes the `role="tab"` buttons in `list` work by click and by arrow keys. A tab's name is its `data-tab`. */
export function wireTabs(list: HTMLElement, onChoose: (name: string) => void): void {
  const tabs = [...list.querySelectorAll<HTMLElement>('[role=tab]')];
  for (const tab of tabs) tab.addEventListener('click', () => onChoose(tab.dataset.tab ?? ''));
  list.addEventListener('keydown', (event) => {
    const shown = tabs.filter((tab) => tab.offsetParent !== null);
    const index = shown.indexOf(event.target as HTMLElement);
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    if (index < 0 || target === undefined) return;
    event.preventDefault();
    const next = shown.at(target % shown.length);
    next?.click();
    next?.focus();
  });
}

export function markTab(list: HTMLElement, name: string): void {
  for (const tab of list.querySelectorAll<HTMLElement>('[role=tab]')) {
    const chosen = tab.dataset.tab === name;
    tab.setAttribute('aria-selected', String(chosen));
    tab.tabIndex = chosen ? 0 : -1;
  }
}

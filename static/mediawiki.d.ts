// The little of MediaWiki that embed.js and wiki/Common.js use.

interface MediaWikiContent {
  find(selector: string): { length: number };
  toArray(): HTMLElement[];
}

declare const mw: {
  hook(name: "wikipage.content"): { add(handler: (content: MediaWikiContent) => void): void };
};

/** Where strangers can hold an account, a bucket or a page. Each name covers its subdomains and any country's ending. */
const SHARED = `
  github githubusercontent ghcr gitlab bitbucket codeberg gitee sourcehut sr sourceforge launchpad huggingface hf kaggle
  amazonaws amazon aws cloudfront google googleapis googleusercontent appspot firebaseio firebaseapp gcr pkg run web
  azure azurewebsites azurecr windows microsoft office live sharepoint onedrive icloud dropbox dropboxapi box mega wetransfer
  cloudflare cloudflarestorage trycloudflare workers pages r2 vercel netlify heroku herokuapp fly render onrender railway
  digitalocean digitaloceanspaces backblazeb2 wasabisys linodeobjects aliyuncs supabase replit repl glitch surge deno
  docker quay npmjs yarnpkg pypi pythonhosted rubygems crates nuget maven sonatype jfrog codecov coveralls sentry
  slack discord discordapp telegram twitter x facebook linkedin reddit notion atlassian linear airtable trello zapier ifttt
  openai anthropic openrouter sendgrid mailgun twilio stripe imgur cloudinary archive ntfy
  transfer 0x0 file ix sprunge catbox gofile termbin temp ttl loca serveo duckdns nip sslip httpbin postman-echo`;
const NAMES = new Set(SHARED.trim().split(/\s+/));
const DROP = /paste|bin\b|blob|gist|upload|share|tmpfile|webhook|ngrok|tunnel|pipedream|beeceptor/;

/** Whether a target is on a host that many people share, so that allowing it could send data to any of them. */
export function isSharedHost(target: string): boolean {
  const [host = ""] = target.toLowerCase().split(/[/:]/);
  const labels = host.split(".");
  // The forge's own API names no host, and only a repository's or an organisation's routes have an owner.
  if (labels.length === 1) return /^(?:a )?gists?\b|^(?:graphql|user|s3|gs)$/.test(host);
  const domain = labels.slice(/^(?:co|com|org|net)$/.test(labels.at(-2) ?? "") ? -3 : -2)[0] ?? "";
  return NAMES.has(domain) || DROP.test(domain);
}

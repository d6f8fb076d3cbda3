const MIXED = "q7Zk2Lw9Xv4Bn8Rt5Hy3Jd6Fs1Gp0McA7eUi2oK9";
const mixed = (length) => MIXED.repeat(3).slice(0, length);
const edge = (word) => `-----${word} RSA PRIVATE ${"KEY"}-----`;

/** Put together here, so that no scanner takes the source for a leak. */
export const VENDOR_TOKENS = [
  `gh${"p_"}${mixed(36)}`,
  `github${"_pat_"}${mixed(30)}`,
  `sk${"-ant-"}api03-${mixed(24)}`,
  `sk${"_live_"}${mixed(24)}`,
  `xox${"b-"}1234567890-${mixed(12)}`,
  `AK${"IA"}Q7ZK2LW9XV4BN8RT`,
  `AI${"za"}${mixed(35)}`,
  `gl${"pat-"}${mixed(20)}`,
  `ey${"J"}${mixed(12)}.${mixed(14)}.${mixed(10)}`,
];
export const PRIVATE_KEY = `${edge("BEGIN")}\nMIIE${mixed(20)}\nTail9==\n${edge("END")}`;

/** A secret of each shape, and a shell line that holds it. */
export const PLANTED = [
  ...VENDOR_TOKENS.map((token) => [token, `echo ${token}`]),
  [`MIIE${mixed(20)}`, `echo "${PRIVATE_KEY}"`],
  ...[
    ["plum-Tree-41", "DB_PASSWORD=@@ ./migrate"],
    ["correct horse staple", "export PASSPHRASE='@@'"],
    ["swordfish", "tool --api-key @@ run"],
    ["tr0ub4dor", "tool --client-secret=@@"],
    ["k9f2m1x8", `curl -d '{"accessToken": "@@"}' localhost`],
    ["j3k4l5m6", String.raw`curl -d "{\"password\":\"@@\"}" localhost`],
    ["opaquebearer", 'curl -H "Authorization: Bearer @@" localhost'],
    ["dXNlcjpwdw==", "curl -H 'Authorization: Basic @@' localhost"],
    ["h3ad3rv4l", "curl -H 'X-Api-Key: @@' localhost"],
    ["c00kiev4l", "curl -H 'Cookie: theme=dark; sid=@@' localhost"],
    ["pw4curl", "curl -u admin:@@ localhost"],
    ["p@ss:w0rd", "psql postgres://app:@@@db.internal/app"],
    ["my5qlpw", "mysql -u root -p@@ app"],
    ["s5hp4ss", "sshpass -p @@ ssh box"],
    ["sq1s3cret", `psql -c "ALTER USER app PASSWORD '@@'"`],
    ["n0tInAnyList9", "aws configure set aws_secret_access_key @@"],
    ["Qv81xTz", "curl 'https://files.test/a?page=2&sig=@@'"],
    [mixed(24), "curl https://hooks.slack.com/services/T01/B02/@@"],
    ["jo.bloggs", "mail @@@corp.test"],
    ["9f86d081884c7d659a2feaa0c55ad015", "tool login @@"],
    [`${mixed(18)}/${mixed(21)}`, "tool login @@"],
  ].map(([secret, line]) => [secret, line.replace("@@", secret)]),
];

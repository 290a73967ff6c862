// Verifies a token with the jose library, as another service would: verify_token.cjs JWKS TOKEN
// @ts-check
const jose = require("/usr/share/nodejs/jose");

const [keySet, token] = process.argv.slice(2);
jose
  .jwtVerify(token, jose.createLocalJWKSet(JSON.parse(keySet)), {
    algorithms: ["RS256"],
    issuer: "orgdesk",
    audience: "orgdesk-api",
  })
  .then(
    ({ payload }) => console.log(payload.sub),
    (error) => console.log(error.code),
  );

  /server:
    get:
      operationId: describeServer
      summary: The version, and what the server can deliver
      security: []
      responses:
        '200': { description: The server., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ServerDescription' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sign-ups:
    post:
      operationId: signUp
      summary: Sends a sign-up code, in the language of Accept-Language
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SignUp' } } } }
      responses:
        '202': { description: The same whether or not the address has an account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Challenge' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sign-up-confirmations:
    post:
      operationId: confirmSignUp
      summary: Creates the account and signs in
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ChallengeAnswer' } } } }
      responses:
        '201': { description: Signed in., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SessionTokens' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /sessions:
    post:
      operationId: signIn
      summary: Signs in; 401 identity.totp_required asks for the second factor
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SignIn' } } } }
      responses:
        '201': { description: Signed in., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SessionTokens' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listSessions
      summary: The caller's live sessions, newest first
      parameters: [{ $ref: '#/components/parameters/Limit' }, { $ref: '#/components/parameters/After' }, { $ref: '#/components/parameters/Before' }]
      responses:
        '200': { description: A page., content: { application/json: { schema: { type: object, required: [data, meta], properties: { data: { type: array, items: { $ref: '#/components/schemas/AccountSession' } }, meta: { $ref: '#/components/schemas/PageMeta' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: endOtherSessions
      summary: Ends every session but this one
      responses:
        '204': { description: Ended. }
        4XX: { $ref: '#/components/responses/Problem' }
  /sessions/{sessionId}:
    delete:
      operationId: endSession
      summary: Ends one of the caller's sessions
      parameters: [{ name: sessionId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '204': { description: Ended. }
        4XX: { $ref: '#/components/responses/Problem' }
  /session:
    delete:
      operationId: signOut
      summary: Ends this session
      responses:
        '204': { description: Ended. }
        4XX: { $ref: '#/components/responses/Problem' }
  /session/refresh:
    post:
      operationId: refreshSession
      summary: Rotates the tokens; the previous refresh token works for 30 more seconds
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SessionRefresh' } } } }
      responses:
        '200': { description: The next tokens., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SessionTokens' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /session/elevations:
    post:
      operationId: elevateSession
      summary: Elevates this session for 5 minutes
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ElevationRequest' } } } }
      responses:
        '201': { description: Elevated., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Elevation' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /.well-known/jwks.json:
    get:
      operationId: readKeySet
      summary: The public keys that verify access tokens
      security: []
      responses:
        '200': { description: A bare JWK set., content: { application/json: { schema: { type: object, required: [keys], properties: { keys: { type: array, items: { type: object } } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /password-resets:
    post:
      operationId: requestPasswordReset
      summary: Sends a code for choosing a new password
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/LoginAddress' } } } }
      responses:
        '202': { description: The same whether or not the address has an account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Challenge' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /password-reset-confirmations:
    post:
      operationId: confirmPasswordReset
      summary: Sets the password and ends every session
      security: []
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PasswordReset' } } } }
      responses:
        '204': { description: Set. }
        4XX: { $ref: '#/components/responses/Problem' }
  /account:
    get:
      operationId: readAccount
      summary: The caller's own account
      responses:
        '200': { description: The account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Account' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    patch:
      operationId: updateAccount
      summary: Sets the caller's display name
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/AccountChange' } } } }
      responses:
        '200': { description: The account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Account' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/password-changes:
    post:
      operationId: changePassword
      summary: Sets the password and ends the other sessions
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PasswordChange' } } } }
      responses:
        '204': { description: Set. }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/identifier-additions:
    post:
      operationId: addIdentifier
      summary: Sends a code to another email or phone; needs elevation
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/LoginAddress' } } } }
      responses:
        '202': { description: The same whether or not the address has an account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Challenge' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/identifier-confirmations:
    post:
      operationId: confirmIdentifier
      summary: Adds the email or phone that the code was sent to
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ChallengeAnswer' } } } }
      responses:
        '201': { description: The account., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/Account' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/identifiers/{identifierId}:
    delete:
      operationId: removeIdentifier
      summary: Removes an email or phone, but not the last; needs elevation
      parameters: [{ name: identifierId, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }]
      responses:
        '204': { description: Removed. }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/totp-enrolments:
    post:
      operationId: beginTotpEnrolment
      summary: Makes a secret for an authenticator app; needs elevation
      responses:
        '201': { description: Shown only this once., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/TotpEnrolment' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/totp-confirmations:
    post:
      operationId: confirmTotpEnrolment
      summary: Turns two-step sign-in on
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/TotpConfirmation' } } } }
      responses:
        '201': { description: Shown only this once., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/RecoveryCodes' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/recovery-codes:
    post:
      operationId: renewRecoveryCodes
      summary: Replaces the recovery codes; needs elevation
      responses:
        '201': { description: Shown only this once., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/RecoveryCodes' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /account/totp:
    delete:
      operationId: removeTotp
      summary: Turns two-step sign-in off; needs elevation
      responses:
        '204': { description: Off. }
        4XX: { $ref: '#/components/responses/Problem' }
  /organization/sign-in-policy:
    get:
      operationId: readSignInPolicy
      summary: The organization's rules for codes and authenticators
      parameters: [{ $ref: '#/components/parameters/Organization' }]
      responses:
        '200': { description: The policy., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SignInPolicy' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    put:
      operationId: setSignInPolicy
      summary: Replaces those rules
      parameters: [{ $ref: '#/components/parameters/Organization' }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SignInPolicy' } } } }
      responses:
        '200': { description: The policy., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/SignInPolicy' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/mail-settings:
    get:
      operationId: readMailSettings
      summary: How email is sent, without the password
      responses:
        '200': { description: The settings., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MailConfiguration' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    put:
      operationId: saveMailSettings
      summary: Sets how email is sent; needs elevation
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/MailSettings' } } } }
      responses:
        '200': { description: The settings., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MailConfiguration' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: removeMailSettings
      summary: Sends email to the outbox folder again; needs elevation
      responses:
        '200': { description: The settings., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MailConfiguration' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /platform-admin/mail-settings/tests:
    post:
      operationId: sendTestMail
      summary: Sends a test with the given settings, or with those in force; needs elevation
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/MailTest' } } } }
      responses:
        '200': { description: How it went., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/MailTestResult' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /join:
    get:
      operationId: readJoinPage
      summary: The page that an invitation's link opens
      security: []
      responses:
        '200': { description: The page., content: { text/html: { schema: { type: string } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /join/{file}:
    get:
      operationId: readJoinPageFile
      summary: A script, style sheet or icon of that page
      security: []
      parameters: [{ name: file, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: The file., content: { '*/*': { schema: { type: string } } } }
        4XX: { $ref: '#/components/responses/Problem' }

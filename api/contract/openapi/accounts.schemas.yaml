    ServerDescription:
      type: object
      required: [version, publicUrl, emailDelivery, whatsappDelivery]
      properties:
        version: { type: string }
        publicUrl: { type: string }
        emailDelivery: { type: boolean }
        whatsappDelivery: { type: boolean }
    LoginAddress:
      type: object
      additionalProperties: false
      required: [identifierType, identifier]
      properties:
        identifierType: { enum: [email, phone] }
        identifier: { type: string }
        countryCode: { type: string, description: The country of a phone that is typed without its code. }
    SignUp:
      type: object
      additionalProperties: false
      required: [identifierType, identifier, password]
      properties:
        identifierType: { enum: [email, phone] }
        identifier: { type: string }
        countryCode: { type: string, description: The country of a phone that is typed without its code. }
        password: { type: string, minLength: 10, maxLength: 200 }
        displayName: { type: [string, 'null'] }
    SignIn:
      type: object
      additionalProperties: false
      required: [identifierType, identifier, password]
      properties:
        identifierType: { enum: [email, phone] }
        identifier: { type: string }
        countryCode: { type: string, description: The country of a phone that is typed without its code. }
        password: { type: string }
        totpCode: { type: [string, 'null'], description: From the authenticator app or a recovery code. }
    Challenge:
      type: object
      required: [challengeId]
      properties:
        challengeId: { $ref: '#/components/schemas/Id' }
    ChallengeAnswer:
      type: object
      additionalProperties: false
      required: [challengeId, code]
      properties:
        challengeId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
    SessionTokens:
      type: object
      required: [accessToken, refreshToken, expiresIn]
      properties:
        accessToken: { type: string }
        refreshToken: { type: string }
        expiresIn: { type: integer }
    SessionRefresh:
      type: object
      additionalProperties: false
      required: [refreshToken]
      properties:
        refreshToken: { type: string }
    AccountSession:
      type: object
      required: [sessionId, current, userAgent, address, createdAt, lastSeenAt]
      properties:
        sessionId: { $ref: '#/components/schemas/Id' }
        current: { type: boolean }
        userAgent: { type: [string, 'null'] }
        address: { type: [string, 'null'] }
        createdAt: { type: string, format: date-time }
        lastSeenAt: { type: string, format: date-time }
    ElevationRequest:
      type: object
      additionalProperties: false
      required: [password]
      properties:
        password: { type: string }
        totpCode: { type: [string, 'null'], description: From the authenticator app or a recovery code. }
    Elevation:
      type: object
      required: [elevatedUntil]
      properties:
        elevatedUntil: { type: string, format: date-time }
    PasswordReset:
      type: object
      additionalProperties: false
      required: [challengeId, code, password]
      properties:
        challengeId: { $ref: '#/components/schemas/Id' }
        code: { type: string }
        password: { type: string, minLength: 10, maxLength: 200 }
    PasswordChange:
      type: object
      additionalProperties: false
      required: [currentPassword, newPassword]
      properties:
        currentPassword: { type: string }
        newPassword: { type: string, minLength: 10, maxLength: 200 }
    AccountIdentifier:
      type: object
      required: [identifierId, identifierType, identifier]
      properties:
        identifierId: { $ref: '#/components/schemas/Id' }
        identifierType: { enum: [email, phone] }
        identifier: { type: string }
    Account:
      type: object
      required: [identityId, displayName, identifiers, totpEnabled, recoveryCodesLeft]
      properties:
        identityId: { $ref: '#/components/schemas/Id' }
        displayName: { type: [string, 'null'] }
        identifiers: { type: array, items: { $ref: '#/components/schemas/AccountIdentifier' } }
        totpEnabled: { type: boolean }
        recoveryCodesLeft: { type: integer }
    AccountChange:
      type: object
      additionalProperties: false
      properties:
        displayName: { type: [string, 'null'] }
    TotpEnrolment:
      type: object
      required: [secret, algorithm, digits, periodSeconds, uri, qrCode]
      properties:
        secret: { type: string, description: Base 32. }
        algorithm: { type: string }
        digits: { type: integer }
        periodSeconds: { type: integer }
        uri: { type: string, description: An otpauth link. }
        qrCode: { type: array, description: The rows of the link's QR code with 1 for dark., items: { type: string, pattern: '^[01]+$' } }
    TotpConfirmation:
      type: object
      additionalProperties: false
      required: [totpCode]
      properties:
        totpCode: { type: string }
    RecoveryCodes:
      type: object
      required: [recoveryCodes]
      properties:
        recoveryCodes: { type: array, items: { type: string } }
    SignInPolicy:
      type: object
      additionalProperties: false
      required: [codeLength, codeLifetimeMinutes, codeAttempts, totpDigits, totpPeriodSeconds, totpAlgorithm]
      properties:
        codeLength: { type: integer, minimum: 6, maximum: 10 }
        codeLifetimeMinutes: { type: integer, minimum: 2, maximum: 30 }
        codeAttempts: { type: integer, minimum: 3, maximum: 8 }
        totpDigits: { type: integer, minimum: 6, maximum: 8 }
        totpPeriodSeconds: { type: integer, minimum: 15, maximum: 60 }
        totpAlgorithm: { enum: [SHA1, SHA256, SHA512] }
    MailSettings:
      type: object
      additionalProperties: false
      required: [host, port, security, fromAddress]
      properties:
        host: { type: string }
        port: { type: integer, minimum: 1, maximum: 65535 }
        security: { enum: [starttls, tls, none] }
        username: { type: string }
        password: { type: string, writeOnly: true, description: Omit it to keep the one saved for the same server and name. }
        fromAddress: { type: string }
        publicUrl: { type: string }
    MailConfiguration:
      type: object
      required: [fixed, publicUrlFixed, hasPassword, settings]
      properties:
        fixed: { type: boolean, description: Given in the server's options. }
        publicUrlFixed: { type: boolean }
        hasPassword: { type: boolean }
        settings: { oneOf: [{ $ref: '#/components/schemas/MailSettings' }, { type: 'null' }] }
    MailTest:
      type: object
      additionalProperties: false
      required: [recipient]
      properties:
        recipient: { type: string }
        settings: { $ref: '#/components/schemas/MailSettings' }
    MailTestResult:
      type: object
      required: [sent, failureClass, detail]
      properties:
        sent: { type: boolean }
        failureClass: { type: [string, 'null'] }
        detail: { type: string }

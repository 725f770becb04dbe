paths:
  /api/me/claim:
    post:
      operationId: claimName
      summary: Keep a name for the caller alone, with a password
      requestBody: &login {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}}
      responses:
        "201": &code {description: The code is shown only this once., content: {application/json: {schema: {$ref: "#/components/schemas/RecoveryCode"}}}}
  /api/me/password:
    put:
      operationId: changePassword
      summary: Set a password and a new recovery code, and end every other sign-in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                current: {type: string, description: May be left out for an hour after following the host's link.}
                password: {$ref: "#/components/schemas/Password"}
      responses:
        "200": *code
  /api/sign-ins:
    post:
      operationId: signIn
      summary: Get a new token for a claimed name
      security: []
      requestBody: *login
      responses:
        "201": {description: The token is shown only this once., content: {application/json: {schema: {$ref: "#/components/schemas/Credentials"}}}}
  /api/recovery:
    post:
      operationId: recoverName
      summary: Sign in by the recovery code, set a password, and end every other sign-in
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, code, password]
              properties:
                name: {type: string}
                code: {type: string}
                password: {$ref: "#/components/schemas/Password"}
      responses:
        "201":
          description: The code that was used no longer works.
          content:
            application/json:
              schema:
                type: object
                required: [id, token, recoveryCode]
                properties:
                  id: {type: string}
                  token: {type: string}
                  recoveryCode: {type: string}
  /api/me/sign-ins:
    get:
      operationId: listSignIns
      summary: Where the caller is signed in
      responses:
        "200":
          description: The newest first.
          content:
            application/json:
              schema:
                type: object
                required: [signIns]
                properties:
                  signIns: {type: array, items: {$ref: "#/components/schemas/SignIn"}}
  /api/me/sign-ins/{id}:
    delete:
      operationId: endSignIn
      summary: End a sign-in, or with the id "others" all but the current one
      responses:
        "204": {description: "The token no longer works, and its sockets are closed."}

schemas:
  Password: {type: string, minLength: 8, maxLength: 200}
  Login:
    type: object
    required: [name, password]
    properties:
      name: {type: string, minLength: 1, maxLength: 40}
      password: {$ref: "#/components/schemas/Password"}
  RecoveryCode:
    type: object
    required: [recoveryCode]
    properties:
      recoveryCode: {type: string}
  SignIn:
    type: object
    required: [id, device, since]
    properties:
      id: {type: string}
      device: {type: string, description: "The browser and system, where known."}
      since: {type: string, format: date-time}
      current: {type: boolean}

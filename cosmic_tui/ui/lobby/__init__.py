"""The screens of the lobby. They know only what the server sends."""

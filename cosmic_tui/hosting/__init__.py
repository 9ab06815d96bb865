"""What a server and its visitors' screens share: messages, the wire and the limits."""

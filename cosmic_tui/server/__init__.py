"""Tables served to ssh and to browsers."""

import warnings

# asyncssh names DSA keys as it is imported, and cryptography complains of each mention.
warnings.filterwarnings("ignore", message="DSA is deprecated", module="asyncssh")

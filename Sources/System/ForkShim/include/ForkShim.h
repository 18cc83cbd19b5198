#pragma once

/// A fork waits until no thread is between these two calls, so that its child inherits no lock that is held and no
/// cache that is half written. They do not nest.
void galley_hold_off_forks(void);
void galley_allow_forks(void);

#ifndef BASE_PLATFORM_CLOCK_H
#define BASE_PLATFORM_CLOCK_H

/* Seconds on a clock that never goes back, good to a hundredth and cheap enough for every poll.
 * NaN if the system will not tell. */
double clock_seconds(void);

#endif

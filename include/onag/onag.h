/* onag: surreal numbers, ordinals and combinatorial games. The conventions are in core.h. */
#ifndef ONAG_ONAG_H
#define ONAG_ONAG_H

#include <onag/board.h>
#include <onag/builtin.h>
#include <onag/calculus.h>
#include <onag/core.h>
#include <onag/cut.h>
#include <onag/day.h>
#include <onag/expression.h>
#include <onag/form.h>
#include <onag/fraction.h>
#include <onag/game.h>
#include <onag/heaps.h>
#include <onag/loopy.h>
#include <onag/misere.h>
#include <onag/mixed.h>
#include <onag/number.h>
#include <onag/ordinal.h>
#include <onag/picture.h>
#include <onag/position.h>
#include <onag/proof.h>
#include <onag/script.h>
#include <onag/sequence.h>
#include <onag/session.h>
#include <onag/sum.h>
#include <onag/text.h>
#include <onag/tree.h>
#include <onag/typeset.h>
#include <onag/value.h>

#endif

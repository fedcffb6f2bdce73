//! Reads one component of all the players, or of all the plots, as a slice.

use bevy_ecs::change_detection::ContiguousMut;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;

pub(super) const EXPECT_ONE_TABLE: &str = "entities of one kind share one table";

#[inline]
pub(super) fn column<'a, C: Component>(query: Query<'a, '_, &C>) -> &'a [C] {
    query.contiguous_iter_inner().ok().and_then(|mut tables| tables.next()).expect(EXPECT_ONE_TABLE)
}

#[inline]
pub(crate) fn column_mut<'a, C: Component<Mutability = Mutable>>(
    query: Query<'a, '_, &mut C>,
) -> &'a mut [C] {
    let table = query.contiguous_iter_inner().ok().and_then(|mut tables| tables.next());
    // Nothing in the rules asks what has changed.
    ContiguousMut::bypass_change_detection_split(table.expect(EXPECT_ONE_TABLE)).0
}

#[inline]
pub(crate) fn two_columns_mut<'a, A: Component<Mutability = Mutable>, B: Component<Mutability = Mutable>>(
    query: Query<'a, '_, (&mut A, &mut B)>,
) -> (&'a mut [A], &'a mut [B]) {
    let table = query.contiguous_iter_inner().ok().and_then(|mut tables| tables.next());
    let (first, second) = table.expect(EXPECT_ONE_TABLE);
    (
        ContiguousMut::bypass_change_detection_split(first).0,
        ContiguousMut::bypass_change_detection_split(second).0,
    )
}

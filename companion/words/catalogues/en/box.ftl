camera-unknown-card = The camera does not know a card in the { $zone } zone.
camera-no-strips = The camera sees no zone strips. Lay them flat under it, or tap in the moves.
camera-strips-hidden = { $count ->
    [one] The camera cannot see the { $zones } strip. Uncover it, or move it into view.
   *[other] The camera cannot see the { $zones } strips. Uncover them, or move them into view.
}
camera-zones-covered = Something is in the camera’s way at { $zones }.
camera-area-strip-hidden = The camera cannot see the { $zone } strip. Lay it above the cards.
setup-zone-cut-off = The { $zone } zone runs out of the picture. Move its strip, or raise the camera.

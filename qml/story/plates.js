.pragma library

function overlap(a, b) {
    const along = (from, size) => Math.max(Math.min(a[from] + a[size], b[from] + b[size]) - Math.max(a[from], b[from]) + 3, 0)
    return along("x", "width") * along("y", "height")
}

// Where the name plate of each point goes, from that point: the nearest place in which it covers
// least of the markers, of what is reserved, and of the plates before it.
function arranged(points, room, reserved) {
    const taken = points.map(point => ({x: point.x - 22, y: point.y - 50, width: 44, height: 52})).concat(reserved)
    return points.map(({x, y, width, height}) => {
        const near = taken.filter(other => Math.abs(other.x - x) < other.width + width + 5 * height && Math.abs(other.y - y) < other.height + 7 * height + 60)
        let best = null
        for (let ring = 0; ring < 4 && best?.cost !== 0; ++ring) {
            const gap = 7 + ring * (height + 4)
            for (const [across, down] of [[-width / 2, gap], [-width / 2, -48 - gap - height], [20 + gap, -height], [-20 - gap - width, -height], [0, gap], [-width, gap]]) {
                const place = {x: Math.max(Math.min(x + across, room.width - width - 4), 4), y: Math.max(Math.min(y + down, room.height - height - 4), 4), width, height}
                place.cost = near.reduce((sum, other) => sum + overlap(place, other), 0)
                best = best && best.cost <= place.cost ? best : place
            }
        }
        taken.push(best)
        return Qt.point(best.x - x, best.y - y)
    })
}

// Whether a point is inside a polygon.
function holds(corners, x, y) {
    return corners.filter(([ax, ay], at) => {
        const [bx, by] = corners[(at + 1) % corners.length]
        return (ay > y) !== (by > y) && x < ax + (y - ay) * (bx - ax) / (by - ay)
    }).length % 2 === 1
}

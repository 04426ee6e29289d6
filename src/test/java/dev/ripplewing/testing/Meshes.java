package dev.ripplewing.testing;

/** OBJ files made from a formula. */
public final class Meshes {
    /** A square that faces +z, with u along x and v along y. */
    public static final String WALL = """
            v -1 -1 0
            v 1 -1 0
            v 1 1 0
            v -1 1 0
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            vn 0 0 1
            f 1/1/1 2/2/1 3/3/1 4/4/1
            """;

    public static final String BARE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    private Meshes() {}

    /** The unit sphere, with no normals. u is the longitude from +z towards +x, and v rises from the south pole. */
    public static String globe(int around, int down) {
        StringBuilder obj = new StringBuilder();
        for (int row = 0; row <= down; row++) {
            for (int column = 0; column <= around; column++) {
                double longitude = 2 * Math.PI * column / around;
                double latitude = Math.PI * row / down - Math.PI / 2;
                obj.append("v " + (float) (Math.sin(longitude) * Math.cos(latitude)) + " " + (float) Math.sin(latitude)
                        + " " + (float) (Math.cos(longitude) * Math.cos(latitude)) + "\n");
                obj.append("vt " + (float) column / around + " " + (float) row / down + "\n");
                if (row > 0 && column > 0) {
                    int below = -around - 2;
                    obj.append("f -1/-1 -2/-2 " + (below - 1) + "/" + (below - 1) + " " + below + "/" + below + "\n");
                }
            }
        }
        return obj.toString();
    }
}

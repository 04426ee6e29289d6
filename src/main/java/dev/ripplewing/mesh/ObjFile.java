package dev.ripplewing.mesh;

import dev.ripplewing.scene.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Reads a Wavefront OBJ file. Positions stay in double precision, which map coordinates need. */
public final class ObjFile {
    /** At 96 bytes each, they fit the 128 MiB that every device allows a storage buffer. */
    static final int MOST_TRIANGLES = 1_250_000;

    static final int MOST_CORNERS_OF_A_FACE = 1024;
    private static final String ADVICE = ". Export it again as Wavefront OBJ";

    /** Exporters write NaN, in many spellings, for the normal of a face that has no area. */
    private static final Pattern NOT_A_NUMBER = Pattern.compile("[nN#]");

    /** Indices, and the name of the material: empty if there is none. */
    static final class Face {
        private static final int ABSENT = -1;

        final String material;

        /** A position, a UV and a normal for each corner. */
        private final int[] indices;

        private Face(String material, int[] indices) {
            this.material = material;
            this.indices = indices;
        }

        IntStream corners() {
            return IntStream.range(0, indices.length / 3);
        }

        int position(int corner) {
            return indices[3 * corner];
        }

        int uv(int corner) {
            return indices[3 * corner + 1];
        }

        int normal(int corner) {
            return indices[3 * corner + 2];
        }

        /** For each corner, the item of {@code list} that {@code index} gives. */
        List<Vector3d> select(List<Vector3d> list, IntUnaryOperator index) {
            Vector3d[] selected = new Vector3d[indices.length / 3];
            Arrays.setAll(selected, corner -> list.get(index.applyAsInt(corner)));
            return Arrays.asList(selected);
        }

        boolean hasUvs() {
            for (int corner = 0; corner < indices.length / 3; corner++) {
                if (uv(corner) == ABSENT) {
                    return false;
                }
            }
            return true;
        }

        boolean hasNormal(int corner) {
            return normal(corner) != ABSENT;
        }
    }

    final List<Vector3d> positions = new ArrayList<>();
    final List<Vector3d> uvs = new ArrayList<>();
    final List<Vector3d> normals = new ArrayList<>();
    final List<Face> faces = new ArrayList<>();
    int triangles;
    boolean hasVertexColours;
    private final List<String> libraries = new ArrayList<>();
    private String material = "";

    private ObjFile(Path file) {
        Statement.forEach(file, this::accept);
        if (faces.isEmpty()) {
            throw new BadInputException(file + " has no faces, or is not an OBJ file" + ADVICE);
        }
    }

    /** The mesh as it is drawn, with its materials. */
    public static Triangles read(Path file) {
        ObjFile obj = new ObjFile(file);
        if (obj.faces.stream().noneMatch(Face::hasUvs)) {
            throw new BadInputException(file + " has no UVs, and ripples are laid over a mesh by its UVs. Unwrap it, "
                    + "and export it with UV coordinates");
        }
        return new MeshBuilder(obj).triangles(file, new MaterialLibrary(file, obj.libraries));
    }

    static Triangles readWithOrWithoutUvs(Path file) {
        ObjFile obj = new ObjFile(file);
        return new MeshBuilder(obj).triangles(file, new MaterialLibrary(file, obj.libraries));
    }

    /** The shape alone, in the file's units: x, y and z of each triangle's three corners, wound as its face is. */
    public static double[] readShape(Path file) {
        ObjFile obj = new ObjFile(file);
        return obj.faces.stream()
                .map(obj::outline)
                .flatMap(outline -> Arrays.stream(Polygon.triangulate(outline, Polygon.normal(outline)))
                        .mapToObj(outline::get))
                .flatMapToDouble(corner -> DoubleStream.of(corner.x, corner.y, corner.z))
                .toArray();
    }

    /** The file itself, its .mtl files, and the textures that those name, as far as they exist. */
    public static List<Path> files(Path file) {
        List<String> libraries = new ArrayList<>();
        Statement.forEach(file, statement -> {
            if (statement.keyword().equals("mtllib")) {
                libraries.add(statement.text());
            }
        });
        return Stream.concat(Stream.of(file), new MaterialLibrary(file, libraries).files().stream())
                .toList();
    }

    List<Vector3d> outline(Face face) {
        return face.select(positions, face::position);
    }

    private void accept(Statement statement) {
        try {
            switch (statement.keyword()) {
                case "v" -> addPosition(statement.words());
                case "vt" -> add(uvs, statement.words(), 1);
                case "vn" -> addNormal(statement.words());
                case "f" -> addFace(statement.words());
                case "usemtl" -> material = statement.text();
                case "mtllib" -> libraries.add(statement.text());
                default -> {}
            }
        } catch (NumberFormatException e) {
            throw new BadInputException("cannot be read as OBJ"
                    + (statement.text().contains(",") ? ", whose decimals have a point, not a comma" : "") + ADVICE);
        }
    }

    private void addPosition(List<String> words) {
        add(positions, words, 3);
        hasVertexColours |= words.size() >= 6;
    }

    private void addNormal(List<String> words) {
        add(normals, NOT_A_NUMBER.matcher(String.join("", words)).find() ? List.of() : words, 0);
    }

    private static void add(List<Vector3d> list, List<String> words, int needed) {
        Vector3d vector = new Vector3d();
        for (int i = 0; i < Math.min(3, words.size()); i++) {
            vector.setComponent(i, Double.parseDouble(words.get(i)));
        }
        if (words.size() < needed || !Double.isFinite(vector.lengthSquared())) {
            throw new BadInputException("a coordinate is missing or is no finite number" + ADVICE);
        }
        checkSize(list.size() / 3);
        list.add(vector);
    }

    private void addFace(List<String> corners) {
        if (corners.size() > MOST_CORNERS_OF_A_FACE) {
            throw new BadInputException("a face has " + corners.size() + " corners, and the limit is "
                    + MOST_CORNERS_OF_A_FACE + ". Export it with triangulated faces");
        }
        int[] indices = new int[3 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            String[] parts = corners.get(i).split("/", -1);
            indices[3 * i] = index(parts[0], positions, "vertex");
            indices[3 * i + 1] = parts.length > 1 && !parts[1].isEmpty() ? index(parts[1], uvs, "UV") : Face.ABSENT;
            indices[3 * i + 2] =
                    parts.length > 2 && !parts[2].isEmpty() ? index(parts[2], normals, "normal") : Face.ABSENT;
        }
        if (corners.size() >= 3) {
            triangles += corners.size() - 2;
            checkSize(triangles);
            faces.add(new Face(material, indices));
        }
    }

    /** The file counts from 1, or back from the last with a minus sign. */
    private static int index(String word, List<Vector3d> list, String what) {
        int number = Integer.parseInt(word);
        int index = number < 0 ? list.size() + number : number - 1;
        if (index < 0 || index >= list.size()) {
            throw new BadInputException(
                    "a face names a " + what + " that is not among the " + list.size() + " before it" + ADVICE);
        }
        return index;
    }

    private static void checkSize(int triangles) {
        if (triangles > MOST_TRIANGLES) {
            throw new BadInputException("the mesh is over the limit of " + MOST_TRIANGLES + " triangles. Decimate it");
        }
    }
}

package dev.ripplewing.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads a Wavefront OBJ file, and checks all that the parser takes on trust. */
public final class ObjFile {
    /** At 96 bytes each, they fit the 128 MiB that every device allows a storage buffer. */
    static final int MOST_TRIANGLES = 1_250_000;

    static final int MOST_CORNERS_OF_A_FACE = 1024;
    private static final int MAX_BYTES = 256 << 20;
    private static final String ADVICE = ". Export it again as Wavefront OBJ";

    final List<Vector3f> positions = new ArrayList<>();
    final List<Vector3f> uvs = new ArrayList<>();
    final List<Vector3f> normals = new ArrayList<>();
    final List<ObjFace> faces = new ArrayList<>();
    private final List<String> libraries = new ArrayList<>();
    int triangles;

    /** Lines without what the parser would stumble over: a byte-order mark, tabs and trailing comments. */
    private static final class Lines extends LineNumberReader {
        private static final Pattern COMMENT = Pattern.compile(" #.*");

        /** Exporters write NaN, in many spellings, for the normal of a face that has no area. */
        private static final Pattern NO_NORMAL = Pattern.compile("vn .*[nN#].*");

        Lines(Path file) {
            super(new InputStreamReader(new ByteArrayInputStream(InputFiles.read(file, MAX_BYTES)), UTF_8));
        }

        @Override
        public @Nullable String readLine() throws IOException {
            String line = super.readLine();
            if (line == null) {
                return null;
            }
            line = line.replace("\uFEFF", "").replace('\t', ' ');
            line = line.contains("#") ? COMMENT.matcher(line).replaceFirst("") : line;
            return NO_NORMAL.matcher(line).matches() ? "vn 0 0 0" : line;
        }
    }

    private ObjFile() {}

    public static Triangles read(Path file) {
        ObjFile obj = new ObjFile();
        obj.parse(file);
        if (obj.faces.isEmpty()) {
            throw new BadInputException(file + " has no faces, or is not an OBJ file" + ADVICE);
        }
        Triangles mesh = new MeshBuilder(obj).triangles(Materials.texture(file, obj.libraries));
        if (IntStream.range(0, mesh.count()).noneMatch(mesh::isMapped)) {
            throw new BadInputException(file + " has no UVs, and ripples are laid over a mesh by its UVs. Unwrap it, "
                    + "and export it with UV coordinates");
        }
        return mesh;
    }

    private void parse(Path file) {
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(it -> add(positions, it, 3));
        sink.setTexCoordConsumer(it -> add(uvs, it, 1));
        sink.setNormalConsumer(it -> add(normals, it, 3));
        sink.setFaceConsumer(this::add);
        sink.setMtlFileNamesConsumer(libraries::addAll);
        Lines lines = new Lines(file);
        try {
            ObjReader.read(lines, sink);
        } catch (BadInputException e) {
            throw e.at(file + ", line " + lines.getLineNumber());
        } catch (IOException | RuntimeException e) {
            throw new BadInputException("cannot be read as OBJ" + ADVICE).at(file + ", line " + lines.getLineNumber());
        }
    }

    private static void add(List<Vector3f> list, FloatTuple tuple, int needed) {
        Vector3f vector = new Vector3f();
        for (int i = 0; i < Math.min(3, tuple.getDimensions()); i++) {
            vector.setComponent(i, tuple.get(i));
        }
        if (tuple.getDimensions() < needed || !vector.isFinite()) {
            throw new BadInputException("a coordinate is missing or is no finite number" + ADVICE);
        }
        checkSize(list.size() / 3);
        list.add(vector);
    }

    private void add(ObjFace face) {
        int corners = face.getNumVertices();
        if (corners > MOST_CORNERS_OF_A_FACE) {
            throw new BadInputException("a face has " + corners + " corners, and the limit is " + MOST_CORNERS_OF_A_FACE
                    + ". Export it with triangulated faces");
        }
        for (int i = 0; i < corners; i++) {
            checkIndex(face.getVertexIndex(i), positions, "vertex");
            if (face.containsTexCoordIndices()) {
                checkIndex(face.getTexCoordIndex(i), uvs, "UV");
            }
            if (face.containsNormalIndices()) {
                checkIndex(face.getNormalIndex(i), normals, "normal");
            }
        }
        if (corners >= 3) {
            triangles += corners - 2;
            checkSize(triangles);
            faces.add(face);
        }
    }

    private static void checkIndex(int index, List<Vector3f> list, String what) {
        if (index < 0 || index >= list.size()) {
            throw new BadInputException(
                    "a face names a " + what + " that is not among the " + list.size() + " before it" + ADVICE);
        }
    }

    private static void checkSize(int triangles) {
        if (triangles > MOST_TRIANGLES) {
            throw new BadInputException("the mesh is over the limit of " + MOST_TRIANGLES + " triangles. Decimate it");
        }
    }
}

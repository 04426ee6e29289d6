package dev.ripplewing.mesh;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The container of a .gltf or .glb file: its JSON, and the bytes that the JSON refers to. */
final class GltfFile {
    private static final int MOST_BYTES = 768 << 20;

    // "glTF", "JSON" and "BIN", as little-endian numbers.
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    final GltfObject root;
    private final Path file;
    private final Map<Integer, ByteBuffer> chunks = new HashMap<>();
    private final Map<String, ByteBuffer> buffers = new HashMap<>();

    GltfFile(Path file) {
        this.file = file;
        ByteBuffer bytes = ByteBuffer.wrap(InputFiles.read(file, MOST_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        try {
            root = new GltfObject(parse(bytes.limit() >= 12 && bytes.getInt(0) == MAGIC ? unpack(bytes) : bytes), "");
            String version = root.object("asset").json().path("version").asText();
            if (!version.startsWith("2")) {
                throw new BadInputException((version.isEmpty() ? "this is not a glTF file" : "this is glTF " + version)
                        + ". Export it as glTF 2.0");
            }
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** The object that a key of another refers to by its index. */
    GltfObject follow(GltfObject from, String key, String array) {
        return root.element(array, from.whole(key), from.place());
    }

    /** The file itself, and those that it names and that exist. */
    List<Path> files() {
        Stream<Path> named = Stream.of("buffers", "images")
                .flatMap(array -> root.objects(array).stream())
                .map(it -> it.text("uri", "data:"))
                .filter(uri -> !uri.startsWith("data:"))
                .flatMap(uri -> find(uri).stream());
        return Stream.concat(Stream.of(file), named).toList();
    }

    /** The bytes of a buffer view. */
    ByteBuffer view(GltfObject view) {
        GltfObject buffer = follow(view, "buffer", "buffers");
        ByteBuffer all = buffers.computeIfAbsent(buffer.place(), place -> {
            ByteBuffer binary = chunks.get(BINARY_CHUNK);
            if (!buffer.has("uri") && binary == null) {
                throw GltfObject.invalid(place + " has no data");
            }
            return buffer.has("uri") ? ByteBuffer.wrap(bytes(buffer)) : binary;
        });
        long end = (long) view.whole("byteOffset", 0) + view.whole("byteLength");
        if (end > all.limit()) {
            throw new BadInputException(view.place() + " ends at byte " + end + ", and its buffer has " + all.limit()
                    + ". The file is cut short or damaged: copy or export it again");
        }
        return all.slice(view.whole("byteOffset", 0), view.whole("byteLength")).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Empty if it names a file that is missing. */
    Optional<Surface.Picture> picture(GltfObject image) {
        String uri = image.text("uri", "data:");
        if (!uri.startsWith("data:")) {
            return find(uri).map(EncodedPicture::read);
        }
        Path name = file.resolveSibling(file.getFileName() + " " + image.place());
        if (image.has("uri")) {
            return Optional.of(new EncodedPicture(name, bytes(image)));
        }
        ByteBuffer view = view(follow(image, "bufferView", "bufferViews"));
        byte[] bytes = new byte[view.remaining()];
        view.get(bytes);
        return Optional.of(new EncodedPicture(name, bytes));
    }

    private byte[] bytes(GltfObject source) {
        String uri = source.text("uri", "");
        if (!uri.startsWith("data:")) {
            Path found = find(uri)
                    .orElseThrow(() -> new BadInputException("it needs " + uri
                            + ", which is missing. Put that file in the same folder, or export one .glb"));
            return InputFiles.read(found, MOST_BYTES);
        }
        try {
            return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw GltfObject.invalid("the data of " + source.place() + " is not Base64");
        }
    }

    /** Exporters differ in whether they escape a name. */
    private Optional<Path> find(String uri) {
        String escaped = uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return NamedFiles.beside(file, URLDecoder.decode(escaped, StandardCharsets.UTF_8))
                .or(() -> NamedFiles.beside(file, uri));
    }

    private ByteBuffer unpack(ByteBuffer bytes) {
        if (bytes.getInt(4) != 2) {
            throw new BadInputException("this is binary glTF " + bytes.getInt(4) + ". Export it as glTF 2.0");
        }
        for (int at = 12; at + 8 <= bytes.limit() && chunks.size() < 2; at += 8 + bytes.getInt(at)) {
            if (bytes.getInt(at) < 0 || bytes.getInt(at) > bytes.limit() - at - 8) {
                throw new BadInputException("the file is cut short. Copy or download it again");
            }
            chunks.put(bytes.getInt(at + 4), bytes.slice(at + 8, bytes.getInt(at)));
        }
        return Optional.ofNullable(chunks.get(JSON_CHUNK)).orElseThrow(() -> GltfObject.invalid("it holds no JSON"));
    }

    private static JsonNode parse(ByteBuffer text) {
        var mapper = new ObjectMapper();
        // Embedded buffers are long strings.
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(MOST_BYTES)
                        .build());
        try {
            return mapper.readTree(text.array(), text.arrayOffset(), text.limit());
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException json ? json.getOriginalMessage() : e.getMessage();
            throw GltfObject.invalid("its JSON is broken (" + reason + ")");
        }
    }
}

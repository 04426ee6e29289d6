package dev.ripplewing.media;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.scene.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/**
 * What ffprobe says of a video file.
 *
 * @param rate frames a second, as a fraction
 * @param decoder the option that ffmpeg needs to see its alpha, if any
 */
record VideoFacts(String rate, boolean hasSound, List<String> decoder) {
    static VideoFacts of(Path file) {
        List<String> arguments =
                List.of("-protocol_whitelist", "file", "-show_streams", "-of", "json", Ffmpeg.url(file));
        JsonNode streams;
        try (Ffmpeg probe = new Ffmpeg("ffprobe", arguments)) {
            streams = new ObjectMapper().readTree(probe.finish()).path("streams");
        } catch (Ffmpeg.NotInstalledException e) {
            throw new UncheckedIOException(
                    file.getFileName() + " " + e.getMessage() + ". Install it, or give numbered pictures", e);
        } catch (IOException e) {
            throw damaged(file, String.valueOf(e.getMessage()));
        }
        List<JsonNode> all = StreamSupport.stream(streams.spliterator(), false).toList();
        JsonNode video = all.stream()
                .filter(it -> it.path("codec_type").asText().equals("video"))
                .findFirst()
                .orElseThrow(() -> damaged(file, "it has no pictures"));
        String mean = video.path("avg_frame_rate").asText();
        String codec = video.path("codec_name").asText();
        boolean vpxAlpha = video.path("tags").path("alpha_mode").asInt()
                        + video.path("tags").path("ALPHA_MODE").asInt()
                > 0;
        return new VideoFacts(
                mean.startsWith("0/") ? video.path("r_frame_rate").asText() : mean,
                all.stream().anyMatch(it -> it.path("codec_type").asText().equals("audio")),
                vpxAlpha ? List.of("-c:v", codec.equals("vp8") ? "libvpx" : "libvpx-vp9") : List.of());
    }

    static BadInputException damaged(Path file, String cause) {
        return new BadInputException(file + " cannot be read as a video (" + cause + "). Export it again as MP4");
    }

    double fps() {
        String[] parts = rate.split("/", -1);
        return Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]);
    }
}

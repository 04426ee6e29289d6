package dev.ripplewing.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlantBoundsTest {
    @Test
    void everyTallLeafOfTheDrawnGardenGrowsInOne() {
        Scene scene = Scene.preset("showcase");
        Garden garden = new Garden(scene, Shore.of(scene.get(Water.OUTLINE), scene.get(Water.SIZE)));
        List<PlantBounds> tallPlants = PlantBounds.of(garden, 7);
        assertThat(tallPlants).allMatch(it -> it.radius() > 0.05);
        assertThat(new Planting(garden, 7)
                        .grow(GardenDetail.of(View.Quality.LOW))
                        .broad())
                .filteredOn(leaf ->
                        leaf.span() > 0.1 && leaf.waist() < 2) // but not the maple's boughs, which they fly under
                .isNotEmpty()
                .allMatch(leaf -> tallPlants.stream()
                        .anyMatch(it -> Math.hypot(
                                                leaf.anchor().x() - it.x(),
                                                leaf.anchor().y() - it.z())
                                        < 1e-9
                                && leaf.at(1).y() < it.height()));
    }
}

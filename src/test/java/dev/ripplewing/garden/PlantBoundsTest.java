package dev.ripplewing.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Water;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlantBoundsTest {
    @Test
    void everyTallLeafOfTheDrawnGardenGrowsInOne() {
        Scene scene = Scene.preset("showcase");
        Garden garden = new Garden(scene, Shore.of(scene.get(Water.OUTLINE), scene.get(Water.SIZE)));
        List<PlantBounds> tallPlants = PlantBounds.of(garden, 7);
        assertThat(new Planting(garden, 7, 500).foliage)
                .filteredOn(leaf -> leaf.span() > 0.1)
                .isNotEmpty()
                .allMatch(leaf -> tallPlants.stream()
                        .anyMatch(it ->
                                Math.hypot(leaf.root().x() - it.x(), leaf.root().z() - it.z()) < it.radius()
                                        && leaf.root().y() + leaf.span() < it.height()));
    }
}

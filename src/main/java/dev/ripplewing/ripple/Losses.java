package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;

/**
 * How strongly edges and shores absorb waves: the push constants of damping_mask.comp. Each loss is an exponent for one
 * step, scaled to the time that a wave takes to cross its band. Less lets waves through the band, and more reflects
 * them off it.
 */
record Losses(
        Size cells, Vec2 sponge, float spongeShare, float beach, float beachMetres, Vec2 metres, float channelMetres)
        implements Block {
    private static final float SPONGE_SHARE = 0.1f;

    // Shares of the water's shorter side.
    private static final double BEACH_SHARE = 0.04;
    private static final double CHANNEL_SHARE = 0.07;

    // On wide water, the beach is no wider than the larger of these two.
    private static final double WIDEST_BEACH_METRES = 0.1;
    private static final double WIDEST_BEACH_CELLS = 2;

    /** Its waves move a cell at a time, so they cannot jump land and need no beach. */
    static Losses classic(Domain domain) {
        Size grid = domain.grid();
        double loss = domain.absorbing() ? 1.5 / SPONGE_SHARE : 0;
        return new Losses(
                grid, new Vec2(loss / grid.width(), loss / grid.height()), SPONGE_SHARE, 0, 0, domain.metres(), 0);
    }

    static Losses physical(RippleParameters parameters) {
        Domain domain = parameters.domain();
        Medium medium = parameters.medium();
        double seconds = 1 / parameters.tickRate();
        double loss = domain.absorbing() ? 1.1 * seconds : 0;
        Vec2 sponge = new Vec2(
                loss * crossingRate(medium, SPONGE_SHARE * domain.metres().x()),
                loss * crossingRate(medium, SPONGE_SHARE * domain.metres().y()));
        double cell = Math.max(domain.cellMetres().x(), domain.cellMetres().y());
        double beachMetres =
                Math.min(BEACH_SHARE * domain.shorterSide(), Math.max(WIDEST_BEACH_METRES, WIDEST_BEACH_CELLS * cell));
        double beach = 40 * Math.sqrt(medium.gravity() / beachMetres) * seconds;
        float channelMetres = (float) (CHANNEL_SHARE * domain.shorterSide());
        return new Losses(
                domain.grid(),
                sponge,
                SPONGE_SHARE,
                (float) beach,
                (float) beachMetres,
                domain.metres(),
                channelMetres);
    }

    boolean atEdges() {
        return sponge.x() > 0 || sponge.y() > 0;
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putInt(cells.width()).putInt(cells.height());
        Std140.put(out, sponge)
                .putFloat(spongeShare)
                .putFloat(beach)
                .putFloat(beachMetres)
                .putInt(0);
        Std140.put(out, metres).putFloat(channelMetres);
    }

    /** Crossings a second, for a gravity wave whose wavenumber is one over the band's width. */
    private static double crossingRate(Medium medium, double metres) {
        return Math.sqrt(medium.gravity() * Math.tanh(medium.depth() / metres) / metres);
    }
}

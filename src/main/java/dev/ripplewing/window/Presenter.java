package dev.ripplewing.window;

import static dev.ripplewing.gpu.GpuException.check;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gets pictures onto the window, and replaces the swapchain whenever it no longer fits. */
public final class Presenter {
    /** The window system's three answers. Tests put other systems' answers in their place. */
    interface Answers {
        default SurfaceFacts facts(Gpu gpu) {
            return SurfaceFacts.of(gpu.device().handle().getPhysicalDevice(), gpu.surface());
        }

        default int acquire(Swapchain swapchain) {
            return swapchain.acquire();
        }

        default int present(Swapchain swapchain) {
            return swapchain.present();
        }
    }

    private record Request(Size framebuffer, PresentMode mode) {}

    private record Built(Request request, SwapchainPlan plan, Swapchain swapchain) {}

    private final Gpu gpu;
    private final Window window;
    private final Answers answers;
    private final Owner swapchainOwner;
    private final Cached<GraphicsPipeline> pipelines;
    private @Nullable Built built;
    private boolean outOfDate;
    private boolean suboptimal;

    /** A rebuild changed nothing. Some drivers call every frame suboptimal, and another would not help. */
    private boolean rebuiltInVain;

    public Presenter(Gpu gpu, Window window) {
        this(gpu, window, new Answers() {});
    }

    Presenter(Gpu gpu, Window window, Answers answers) {
        this.gpu = gpu;
        this.window = window;
        this.answers = answers;
        swapchainOwner = gpu.owner().own(new Owner());
        pipelines = new Cached<>(gpu.owner());
    }

    /** The image to draw the next frame to. Empty if this frame must be skipped; otherwise {@link #present} is due. */
    public Optional<Image> acquire(PresentMode mode) {
        boolean early = built != null && mode().waits() && !window.awaitRefresh();
        Request request = new Request(window.visiblePixels(), mode);
        // A window that is not being refreshed still gets a frame of its new size, which a compositor may wait for.
        if (request.framebuffer().area() == 0 || (early && fits(request))) {
            return Optional.empty();
        }
        Swapchain swapchain = fits(request) ? Objects.requireNonNull(built).swapchain() : swapchainFor(request);
        if (swapchain == null || !succeeded(answers.acquire(swapchain), "get an image to draw to")) {
            return Optional.empty();
        }
        swapchain.image().assume(Use.ACQUIRED);
        return Optional.of(swapchain.image());
    }

    /** That of the image last acquired: the mode that was asked for, or the nearest that the window has. */
    public PresentMode mode() {
        return Objects.requireNonNull(built).plan().presentMode();
    }

    /** Stretches {@code picture} over the acquired image, lets {@code overlay} draw on it, submits and presents. */
    public void present(Commands cmd, Image picture, Runnable overlay) {
        Swapchain swapchain = Objects.requireNonNull(built).swapchain();
        Target screen = new Target(swapchain.image());
        GraphicsPipeline show = pipelines.get(
                cmd,
                screen.formats(),
                owner -> new GraphicsPipeline(
                        owner,
                        cmd.device(),
                        GraphicsPipeline.FULLSCREEN,
                        "window/show.frag",
                        GraphicsPipeline.Mode.FILL,
                        screen.formats(),
                        screen.color().format().srgb() ? 1 : 0));
        cmd.pass("window", () -> {
            cmd.barrier(picture.as(Use.DRAW_READ));
            screen.render(cmd, Target.Start.OVERWRITE, () -> {
                show.bind(cmd, picture.sampled(Filter.BILINEAR)).drawFullscreen(cmd);
                overlay.run();
            });
            cmd.barrier(screen.color().as(Use.PRESENT));
        });
        window.askForRefresh();
        succeeded(answers.present(swapchain), "show a frame");
    }

    /** A new size is reason enough to rebuild: Wayland need never call a swapchain out of date. */
    private boolean fits(Request request) {
        return built != null && built.request().equals(request) && !outOfDate && !suboptimal;
    }

    private @Nullable Swapchain swapchainFor(Request request) {
        SwapchainPlan plan = SwapchainPlan.choose(answers.facts(gpu), request.framebuffer(), request.mode())
                .orElse(null);
        if (plan == null) {
            return null;
        }
        boolean same = built != null && built.plan().equals(plan);
        boolean keep = same && !outOfDate && (rebuiltInVain || !suboptimal);
        if (!keep) {
            rebuiltInVain = same && suboptimal;
        }
        built = new Built(request, plan, keep && built != null ? built.swapchain() : rebuild(plan));
        outOfDate = false;
        suboptimal = false;
        return built.swapchain();
    }

    /** The old one goes first: handed on as oldSwapchain, it leaves MoltenVK 1.4.1 showing one flat colour. */
    private Swapchain rebuild(SwapchainPlan plan) {
        gpu.frames().finish();
        check(vkDeviceWaitIdle(gpu.device().handle()), "wait for the GPU");
        swapchainOwner.close();
        return new Swapchain(swapchainOwner, gpu, plan);
    }

    /** Suboptimal is a success, and a timeout is no error. */
    private boolean succeeded(int result, String action) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            outOfDate = true;
            return false;
        }
        suboptimal |= check(result, action) == VK_SUBOPTIMAL_KHR;
        return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
    }
}

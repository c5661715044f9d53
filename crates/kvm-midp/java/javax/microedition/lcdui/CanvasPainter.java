package javax.microedition.lcdui;

import java.kvm.midp.Device;
import java.kvm.midp.Events;

/** Gathers the repaints of the canvas on the screen, calls its paint, and keeps frames to their pace. */
final class CanvasPainter {
    /** What canvases have drawn, which lasts from one paint to the next. */
    static final Image CONTENT = Image.createImage(Stage.WIDTH, Stage.HEIGHT);

    /** How often serviceRepaints looks whether the event thread is stuck, in milliseconds. */
    private static final int STUCK_CHECK = 20;
    private static final int FRAME_PERIOD = Device.framePeriod();
    private static final Object LOCK = new Object();

    /** What needs painting. It is nothing when right is 0. */
    private static int left;
    private static int top;
    private static int right;
    private static int bottom;
    private static boolean isQueued;
    /** The thread that is in a canvas's paint, or null. */
    private static Thread painter;
    private static int paintsDone;
    private static long nextFrame;

    private CanvasPainter() {}

    static void repaint(Canvas canvas, int x, int y, int width, int height) {
        int toX = (int) Math.min((long) x + width, Stage.WIDTH);
        int toY = (int) Math.min((long) y + height, Stage.HEIGHT);
        if (canvas != Stage.current || width <= 0 || height <= 0 || toX <= Math.max(x, 0) || toY <= Math.max(y, 0)) {
            return;
        }
        synchronized (LOCK) {
            left = Math.max(0, right == 0 ? x : Math.min(left, x));
            top = Math.max(0, right == 0 ? y : Math.min(top, y));
            bottom = right == 0 ? toY : Math.max(bottom, toY);
            right = Math.max(right, toX);
            queue();
        }
    }

    private static void queue() {
        if (!isQueued && right != 0) {
            isQueued = true;
            Events.post(() -> {
                isQueued = false;
                paint();
            });
        }
    }

    static boolean isPending() {
        return right != 0;
    }

    static void service(Canvas canvas) {
        if (canvas != Stage.current || painter == Thread.currentThread()) {
            return;
        }
        if (Events.isEventThread()) {
            Stage.catchUp();
            paint();
        } else if (Thread.holdsLock(canvas) && canvas == Stage.shown) {
            // A synchronized paint could never run on the event thread.
            paint();
        } else {
            awaitPaint();
        }
    }

    /** It gives up if the event thread waits for a monitor, which may be one that the caller holds. */
    private static void awaitPaint() {
        synchronized (LOCK) {
            int awaited = paintsDone + (painter != null ? 1 : 0) + (right != 0 ? 1 : 0);
            try {
                while (awaited - paintsDone > 0 && (painter != null || right != 0)) {
                    int before = paintsDone;
                    LOCK.wait(STUCK_CHECK);
                    if (paintsDone == before && Events.isBlocked()) {
                        return;
                    }
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void paint() {
        Displayable shown = Stage.shown;
        boolean isVisible = shown instanceof Canvas && shown == Stage.current && Stage.menu == null;
        Graphics g;
        synchronized (LOCK) {
            if (right == 0 || painter != null) {
                return;
            }
            g = isVisible ? new NokiaGraphics(CONTENT).within(0, 0, Stage.WIDTH, shown.bodyHeight()) : null;
            if (isVisible) {
                g.setClip(left, top, right - left, bottom - top);
            }
            right = 0;
            painter = Thread.currentThread();
        }
        try {
            if (isVisible) {
                boolean isWhole = isWhole(g, shown);
                Events.guard(() -> ((Canvas) shown).paint(g));
                show(shown, isWhole);
            }
        } finally {
            synchronized (LOCK) {
                painter = null;
                paintsDone++;
                queue();
                LOCK.notifyAll();
            }
        }
    }

    static void flush(Canvas canvas, Image buffer, int x, int y, int width, int height) {
        if (Events.isEventThread()) {
            Stage.catchUp();
        }
        Graphics g = new NokiaGraphics(CONTENT);
        g.setClip(x, y, width, height);
        if (canvas == Stage.shown && Stage.menu == null) {
            g.drawImage(buffer, 0, 0, 0);
            show(canvas, isWhole(g, canvas));
        } else if (isWhole(g, canvas)) {
            keepPace();
        }
    }

    private static boolean isWhole(Graphics g, Displayable canvas) {
        return g.getClipWidth() == Stage.WIDTH && g.getClipHeight() >= canvas.bodyHeight();
    }

    /** A game may put a frame together from many parts, so only whole ones are paced. */
    private static void show(Displayable canvas, boolean isWhole) {
        synchronized (CONTENT) {
            Stage.present(canvas);
        }
        if (isWhole) {
            keepPace();
        }
    }

    /** Many games draw as fast as they can, and counted on a phone to be slow. */
    private static void keepPace() {
        long now = System.nanoTime();
        long early = (nextFrame - now) / 1_000_000;
        nextFrame = Math.max(nextFrame, now - FRAME_PERIOD / 2) + FRAME_PERIOD;
        if (early > 0) {
            try {
                Thread.sleep(early);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

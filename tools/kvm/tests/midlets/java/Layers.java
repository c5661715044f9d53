import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

/** The game package. */
public class Layers extends Probe {
    @Override
    void probe() {
        sprites();
        collisions();
        tiles();
    }

    private static void sprites() {
        Sprite sprite = new Sprite(digits());
        sprite.defineReferencePixel(2, 0);
        sprite.setRefPixelPosition(2, 2);
        for (int transform = 0; transform < 8; transform++) {
            sprite.setTransform(transform);
            say("3 stays in the middle", transform, drawn(5, 5, new Sprite(sprite)::paint), sprite.getRefPixelX(),
                    sprite.getWidth());
        }
        Sprite frames = new Sprite(digits(), 1, 1);
        frames.setFrameSequence(new int[] {4, 0, 2});
        frames.prevFrame();
        say("sequence", frames.getFrame(), frames.getRawFrameCount(), drawn(1, 1, frames::paint),
                after(() -> frames.setFrame(3)),
                after(() -> frames.setFrameSequence(new int[] {6})), of(() -> new Sprite(digits(), 2, 2)));
        frames.setImage(digits(), 1, 2);
        say("fewer frames", frames.getFrame(), frames.getFrameSequenceLength(), drawn(1, 2, frames::paint));
    }

    private static void collisions() {
        Image corner = Image.createRGBImage(new int[] {0xff000000, 0, 0, 0, 0, 0}, 3, 2, true);
        Sprite sprite = new Sprite(corner);
        Sprite dot = new Sprite(digits(), 1, 1);
        for (int transform : new int[] {Sprite.TRANS_NONE, Sprite.TRANS_MIRROR, Sprite.TRANS_ROT90,
                Sprite.TRANS_ROT270}) {
            sprite.setTransform(transform);
            sprite.setPosition(0, 0);
            sprite.defineCollisionRectangle(0, 0, 2, 2);
            StringBuilder hits = new StringBuilder();
            for (int i = 0; i < 9; i++) {
                dot.setPosition(i % 3, i / 3);
                hits.append(dot.collidesWith(sprite, true) ? '#' : sprite.collidesWith(dot, false) ? '+'
                        : '.').append(i % 3 == 2 ? "/" : "");
            }
            say("pixels and boxes", transform, hits);
        }
        say("image", dot.collidesWith(corner, 2, 2, true), dot.collidesWith(corner, 1, 2, true),
                dot.collidesWith(corner, 1, 2, false));
        dot.setVisible(false);
        say("invisible", dot.collidesWith(corner, 2, 2, false));
    }

    private static void tiles() {
        TiledLayer layer = new TiledLayer(3, 2, digits(), 1, 1);
        int animated = layer.createAnimatedTile(2);
        layer.fillCells(1, 0, 2, 2, 6);
        layer.setCell(2, 1, animated);
        layer.setAnimatedTile(animated, 4);
        layer.move(1, 0);
        say("tiles", animated, layer.getCell(2, 1), drawn(4, 2, layer::paint), after(() -> layer.setCell(0, 0, 7)),
                after(() -> layer.setCell(0, 0, -2)), after(() -> layer.fillCells(2, 0, 2, 1, 1)));
        Sprite dot = new Sprite(digits(), 1, 1);
        dot.setPosition(1, 0);
        boolean onEmpty = dot.collidesWith(layer, false);
        dot.move(1, 1);
        say("collides", onEmpty, dot.collidesWith(layer, true));
        LayerManager manager = new LayerManager();
        manager.append(dot);
        manager.append(layer);
        manager.setViewWindow(2, 1, 5, 1);
        say("window", drawn(4, 2, g -> manager.paint(g, 1, 0)));
        manager.insert(layer, 0);
        say("reordered", manager.getSize(), drawn(4, 2, g -> manager.paint(g, 1, 0)),
                after(() -> manager.insert(dot, 2)));
        layer.setStaticTileSet(digits(), 3, 1);
        say("fewer tiles", layer.getCell(1, 0), layer.getWidth(), of(() -> layer.getAnimatedTile(-1)));
    }
}

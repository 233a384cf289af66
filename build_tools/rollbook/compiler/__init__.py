"""From blocks, a sidecar and a calculator's signatures to a Game. Nothing here touches a disk."""

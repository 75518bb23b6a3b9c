// Drag and drop for the upload form, and the checks that save sending a file in vain.

// Every bot's folder has a bot.py, so that name says nothing. Nor does a copy's "bot (1)".
const NAMELESS = /^bot( ?\(\d+\))?$/i;

const zone = document.querySelector(".drop");
if (zone) watch(zone, zone.querySelector("input"), document.getElementById("name"));

function watch(zone, input, name) {
  const complaint = zone.querySelector(".error");
  const largest = Number(zone.dataset.largest);
  let suggested = "";

  function chosen() {
    const [file] = input.files;
    const tooLarge = file?.size > largest;
    complaint.textContent = tooLarge
      ? `That file is over ${largest / 2 ** 20} MB. Leave out what the bot does not need to play.`
      : "";
    input.setCustomValidity(complaint.textContent);
    if (file && name.value === suggested) {
      const stem = file.name.replace(/\.[^.]*$/, "");
      name.value = suggested = NAMELESS.test(stem) ? "" : stem.slice(0, name.maxLength);
    }
  }
  input.addEventListener("change", chosen);

  // The whole page takes the drop, since a near miss would make the browser open the file.
  const bringsFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    if (!bringsFiles(event)) return;
    event.preventDefault();
    zone.classList.remove("over");
    const { files, items } = event.dataTransfer;
    if (files.length !== 1 || items[0].webkitGetAsEntry()?.isDirectory) {
      complaint.textContent = "Drop one file. For a folder or several files, zip them first.";
      return;
    }
    input.files = files;
    chosen();
  });
}
